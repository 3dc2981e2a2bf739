<?xml version="1.0" encoding="UTF-8"?>
<battle version="1" system="opponent" id="e25bcbcc-3a01-47bf-9f55-ef2da210ac65" seed="130" assisted="no">
  <summary subject="At the Table" created="2026-12-25T06:53:37Z" played="2026-12-25T06:53:37Z" turn="1" score="0 0" outcome="playing"/>
  <material>
    <settings mode="table" side="bottom" level="standard" edges="on" second-card="on" movement-checks="on" double-income="on" reorder="off" dice="table" combat-cards="table" confirm="off" ruleset="trench" cards="table" deck="trench-command" combat-deck="trench-combat"/>
    <ruleset version="1" system="opponent" name="Trench Battle" deck="trench-command" combat-deck="trench-combat">
      <numbers hq-pool="30" hq-income="2" card-income="1" trade-value="1" combat-hand="5" support="2" heavy-shells="3"/>
      <die soldier="2" burst="1" deadly="1" flag="1" hq="1"/>
      <unit id="infantry" name="Infantry" figures="4" move="2" fighting-move="1" dice="3,2,1,1" takes-ground="yes" cuts-wire="yes"/>
      <unit id="bombers" name="Bombers" figures="4" move="2" fighting-move="1" dice="4,2,1,1" takes-ground="yes" cuts-wire="yes"/>
      <unit id="machine-gun" name="Machine Gun" figures="4" move="1" fighting-move="0" dice="3,3,3,1"/>
      <unit id="mortar" name="Mortar" figures="4" move="1" fighting-move="0" dice="2,2,2,2,2,2" needs-sight="no"/>
      <terrain id="open" name="Open Ground"/>
      <terrain id="trench" name="Trench" soldiers="2" flags="2" close-soldiers="1" close-flags="1"/>
      <terrain id="crater" name="Shell Crater" soldiers="1" flags="1"/>
      <terrain id="forest" name="Forest" stops="yes" penalty="1" soldiers="1" blocks-sight="yes"/>
      <terrain id="bunker" name="Bunker" stops="yes" penalty="1" soldiers="2" flags="all" close-soldiers="1" blocks-sight="yes" shelled="rubble"/>
      <terrain id="building" name="Building" stops="yes" penalty="1" soldiers="2" flags="1" blocks-sight="yes" shelled="rubble"/>
      <terrain id="rubble" name="Rubble" stops="yes" penalty="1" soldiers="1" flags="1" blocks-sight="yes"/>
      <terrain id="hill" name="Hill" soldiers="1" blocks-sight="yes" high="yes"/>
      <wire name="Wire" stops="yes" penalty="1"/>
    </ruleset>
    <deck version="1" system="opponent" kind="command" name="Trench Command Cards">
      <card id="patrol-left" name="Patrol Left" count="2" left="1"/>
      <card id="patrol-centre" name="Patrol Centre" count="2" centre="1"/>
      <card id="patrol-right" name="Patrol Right" count="2" right="1"/>
      <card id="sortie-left" name="Sortie Left" count="4" left="2"/>
      <card id="sortie-centre" name="Sortie Centre" count="4" centre="2"/>
      <card id="sortie-right" name="Sortie Right" count="4" right="2"/>
      <card id="push-left" name="Push Left" count="3" left="3"/>
      <card id="push-centre" name="Push Centre" count="4" centre="3"/>
      <card id="push-right" name="Push Right" count="3" right="3"/>
      <card id="offensive-left" name="Offensive Left" count="2" left="all"/>
      <card id="offensive-centre" name="Offensive Centre" count="2" centre="all"/>
      <card id="offensive-right" name="Offensive Right" count="2" right="all"/>
      <card id="stand-to" name="Stand To" count="2" left="1" centre="1" right="1"/>
      <card id="both-wings" name="Both Wings" count="1" left="2" right="2"/>
      <card id="whole-line" name="The Whole Line" count="2" left="2" centre="2" right="2"/>
      <card id="field-telephone" name="Field Telephone" count="3" anywhere="3"/>
      <card id="zero-hour" name="Zero Hour" count="3" chosen="all" kinds="infantry bombers" move="1"/>
      <card id="local-initiative" name="Local Initiative" count="2" chosen="hand"/>
      <card id="rifles-forward" name="Rifles Forward" count="2" anywhere="hand" kinds="infantry bombers"/>
      <card id="picked-men" name="Picked Men" count="2" anywhere="2" kinds="infantry bombers" move="1" dice="1"/>
      <card id="sustained-fire" name="Sustained Fire" count="2" anywhere="3" kinds="machine-gun mortar" dice="1"/>
      <card id="call-the-guns" name="Call the Guns" count="3" anywhere="1" kinds="infantry bombers machine-gun mortar artillery"/>
      <card id="answer-in-kind" name="Answer in Kind" count="2" anywhere="1" echoes="yes"/>
    </deck>
    <deck version="1" system="opponent" kind="combat" name="Trench Combat Cards">
      <card id="runner" name="Runner" count="3" cost="1" effect="extra-orders" amount="1"/>
      <card id="staff-plan" name="Staff Plan" count="1" cost="3" effect="extra-orders" amount="2"/>
      <card id="whistles" name="Whistles" count="2" cost="3" effect="extra-move" amount="1"/>
      <card id="blackened-faces" name="Blackened Faces" count="2" cost="2" effect="raid" amount="1"/>
      <card id="fresh-draft" name="Fresh Draft" count="2" cost="3" effect="replacements" amount="2"/>
      <card id="spadework" name="Spadework" count="2" cost="0" effect="dig-in"/>
      <card id="wiring-party" name="Wiring Party" count="1" cost="0" effect="lay-wire"/>
      <card id="tapped-line" name="Tapped Line" count="2" cost="0" effect="spy" amount="2"/>
      <card id="yellow-cloud" name="Yellow Cloud" count="2" cost="1" effect="gas"/>
      <card id="boxed-in" name="Boxed In" count="1" cost="1" effect="box-barrage"/>
      <card id="drumfire" name="Drumfire" count="2" cost="1" effect="extra-shells" amount="2"/>
      <card id="rapid-fire" name="Rapid Fire" count="3" cost="1" effect="extra-dice" amount="1"/>
      <card id="every-rifle" name="Every Rifle" count="2" cost="4" effect="extra-dice" amount="3"/>
      <card id="steady-aim" name="Steady Aim" count="2" cost="1" effect="marksman"/>
      <card id="down-the-line" name="Down the Line" count="2" cost="2" effect="enfilade"/>
      <card id="sea-of-mud" name="Sea of Mud" count="2" cost="1" effect="mud"/>
      <card id="flash-spotters" name="Flash Spotters" count="2" cost="1" effect="counter-battery" amount="2"/>
      <card id="alert-sentry" name="Alert Sentry" count="3" cost="2" effect="strike-first"/>
      <card id="not-a-yard" name="Not a Yard" count="2" cost="0" effect="stand-fast"/>
      <card id="heads-down" name="Heads Down" count="2" cost="2" effect="take-cover" amount="2"/>
    </deck>
  </material>
  <log>
    <decision/>
    <decision>
      <bombarded side="first" hq="2" threat="G3"/>
      <cost-noted side="second" cost="1"/>
    </decision>
  </log>
</battle>
