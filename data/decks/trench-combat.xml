<?xml version="1.0" encoding="UTF-8"?>
<!-- Our own cards, from no printed game. -->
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
