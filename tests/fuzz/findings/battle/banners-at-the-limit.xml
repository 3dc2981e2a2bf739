<?xml version="1.0" encoding="UTF-8"?>
<battle version="1" system="solo" id="2271531a-6d6b-4402-a483-ffdce09d9019" seed="149" assisted="no">
  <summary subject="Memoir ’44" created="2026-12-25T06:53:36Z" played="2026-12-25T06:53:36Z" turn="1" score="1 40" outcome="playing"/>
  <material>
    <settings game="memoir-44" command="5,5" banners="6,6" tokens="0,0" starts="first" dice="app" try-dice="active" scout="off" limit="none" combat-cards="0" cards="app"/>
    <game version="1" system="solo" name="Memoir ’44" first-name="Allies" second-name="Axis" deck="memoir-44">
      <die symbol="grenade">
        <face id="infantry" name="Infantry" sides="2"/>
        <face id="armour" name="Armour"/>
        <face id="star" name="Star"/>
        <face id="flag" name="Flag"/>
        <face id="grenade" name="Grenade"/>
      </die>
      <reaction name="Ambush"/>
    </game>
    <deck version="1" system="solo" kind="command" name="Memoir ’44">
      <card id="recon-left" name="Recon Left" count="2" left="1" scouts="yes" reminder="One unit on the left."/>
      <card id="recon-centre" name="Recon Centre" count="2" centre="1" scouts="yes" reminder="One unit in the centre."/>
      <card id="recon-right" name="Recon Right" count="2" right="1" scouts="yes" reminder="One unit on the right."/>
      <card id="probe-left" name="Probe Left" count="4" left="2" reminder="Two units on the left."/>
      <card id="probe-centre" name="Probe Centre" count="5" centre="2" reminder="Two units in the centre."/>
      <card id="probe-right" name="Probe Right" count="4" right="2" reminder="Two units on the right."/>
      <card id="attack-left" name="Attack Left" count="3" left="3" reminder="Three units on the left."/>
      <card id="attack-centre" name="Attack Centre" count="4" centre="3" reminder="Three units in the centre."/>
      <card id="attack-right" name="Attack Right" count="3" right="3" reminder="Three units on the right."/>
      <card id="assault-left" name="Assault Left" count="2" left="all" reminder="Every unit on the left."/>
      <card id="assault-centre" name="Assault Centre" count="2" centre="all" reminder="Every unit in the centre."/>
      <card id="assault-right" name="Assault Right" count="2" right="all" reminder="Every unit on the right."/>
      <card id="recon-in-force" name="Recon in Force" count="3" left="1" centre="1" right="1" reminder="One unit in each section."/>
      <card id="pincer-move" name="Pincer Move" count="1" left="2" right="2" reminder="Two units on each flank."/>
      <card id="general-advance" name="General Advance" count="1" left="2" centre="2" right="2" reminder="Two units in each section."/>
      <card id="direct-from-hq" name="Direct from HQ" count="2" emblem="leader" anywhere="4" reminder="Four units, anywhere."/>
      <card id="move-out" name="Move Out" count="2" emblem="infantry" anywhere="4" reminder="Four infantry units, anywhere."/>
      <card id="armor-assault" name="Armor Assault" count="2" emblem="armour" anywhere="4" reminder="Four armour units, anywhere."/>
      <card id="infantry-assault" name="Infantry Assault" count="2" emblem="infantry" reminder="All the infantry of one section."/>
      <card id="counter-attack" name="Counter-Attack" count="2" emblem="counter" reminder="Give the same orders as the enemy’s last card."/>
      <card id="air-power" name="Air Power" count="1" emblem="burst" reminder="Aircraft strike a cluster of enemy units."/>
      <card id="ambush" name="Ambush" count="1" emblem="swords" reaction="yes" reminder="When an enemy declares close combat, your unit rolls first."/>
      <card id="artillery-bombard" name="Artillery Bombard" count="1" emblem="artillery" reminder="The guns fire again or move further."/>
      <card id="barrage" name="Barrage" count="1" emblem="burst" reminder="Shell one enemy unit, wherever it is."/>
      <card id="behind-enemy-lines" name="Behind Enemy Lines" count="1" emblem="march" reminder="One infantry unit slips in, fights and slips away."/>
      <card id="close-assault" name="Close Assault" count="1" emblem="swords" reminder="Units already in contact press their attack."/>
      <card id="dig-in" name="Dig-In" count="1" emblem="shield" reminder="Infantry put up sandbags where they stand."/>
      <card id="firefight" name="Firefight" count="1" emblem="infantry" reminder="Units out of contact stand and shoot harder."/>
      <card id="medics-mechanics" name="Medics &amp; Mechanics" count="1" emblem="rally" anywhere="command" reminder="Roll your command in dice to restore a weakened unit."/>
      <card id="their-finest-hour" name="Their Finest Hour" count="1" emblem="star" anywhere="command" reshuffles="yes" reminder="Roll your command in dice: the faces say who is ordered."/>
    </deck>
  </material>
  <log>
    <decision action="next-phase">
      <phase-begun side="first"/>
    </decision>
    <decision action="gain second">
      <real-card-gained side="second"/>
    </decision>
    <decision action="banner first">
      <banner-won side="first"/>
    </decision>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="gain first">
      <real-card-gained side="first"/>
    </decision>
    <decision action="gain second">
      <real-card-gained side="second"/>
    </decision>
    <decision action="gain first">
      <real-card-gained side="first"/>
    </decision>
    <decision action="battle second 3">
      <battle-dice-taken side="second" dice="3"/>
    </decision>
    <chance stream="1" position="3">
      <battle-dice-rolled side="second" faces="grenade flag grenade"/>
    </chance>
    <decision action="discard first combat-1">
      <kept-card-discarded side="first" place="0"/>
    </decision>
    <decision action="try second combat-1">
      <try-begun side="second" place="0" dice="3"/>
    </decision>
    <chance stream="0" position="3">
      <try-succeeded side="second" faces="grenade infantry star" symbols="1"/>
    </chance>
    <decision action="discard first combat-2">
      <kept-card-discarded side="first" place="0"/>
    </decision>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="battle second 3">
      <battle-dice-taken side="second" dice="3"/>
    </decision>
    <chance stream="1" position="6">
      <battle-dice-rolled side="second" faces="armour infantry infantry"/>
    </chance>
    <decision action="draw">
      <draw-begun side="first" dice="3"/>
    </decision>
    <chance stream="0" position="6">
      <command-rolled side="first" faces="infantry flag armour" symbols="0" cards="3"/>
    </chance>
    <chance stream="2" position="3">
      <cards-drawn side="first" cards="probe-centre probe-centre recon-in-force"/>
    </chance>
    <decision action="next-phase">
      <phase-begun side="first"/>
    </decision>
    <decision action="gain first">
      <real-card-gained side="first"/>
    </decision>
    <decision action="banner second">
      <banner-won side="second"/>
    </decision>
    <decision action="banner second">
      <banner-won side="second"/>
    </decision>
    <decision action="try first combat-3">
      <try-begun side="first" place="0" dice="3"/>
    </decision>
    <chance stream="0" position="9">
      <try-succeeded side="first" faces="star grenade star" symbols="1"/>
    </chance>
    <decision action="gain first">
      <real-card-gained side="first"/>
    </decision>
    <decision action="next-phase">
      <phase-begun side="first"/>
    </decision>
    <decision action="gain first">
      <real-card-gained side="first"/>
    </decision>
    <decision action="try first combat-5">
      <try-begun side="first" place="1" dice="3"/>
    </decision>
    <chance stream="0" position="12">
      <try-succeeded side="first" faces="grenade infantry flag" symbols="1"/>
    </chance>
    <decision action="play probe-centre">
      <card-played side="first" card="probe-centre"/>
      <cards-discarded side="first" cards="probe-centre recon-in-force"/>
    </decision>
    <decision action="try first combat-4">
      <try-begun side="first" place="0" dice="3"/>
    </decision>
    <chance stream="0" position="15">
      <try-succeeded side="first" faces="flag star grenade" symbols="1"/>
    </chance>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="battle first 3">
      <battle-dice-taken side="first" dice="3"/>
    </decision>
    <chance stream="1" position="9">
      <battle-dice-rolled side="first" faces="infantry armour infantry"/>
    </chance>
    <decision action="battle second 3">
      <battle-dice-taken side="second" dice="3"/>
    </decision>
    <chance stream="1" position="12">
      <battle-dice-rolled side="second" faces="infantry armour flag"/>
    </chance>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="gain second">
      <real-card-gained side="second"/>
    </decision>
    <decision action="try second combat-3">
      <try-begun side="second" place="1" dice="3"/>
    </decision>
    <chance stream="0" position="18">
      <try-succeeded side="second" faces="infantry grenade infantry" symbols="1"/>
    </chance>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="gain second">
      <real-card-gained side="second"/>
    </decision>
    <decision action="banner second">
      <banner-won side="second"/>
    </decision>
    <decision action="gain second">
      <real-card-gained side="second"/>
    </decision>
    <decision action="battle second 3">
      <battle-dice-taken side="second" dice="3"/>
    </decision>
    <chance stream="1" position="15">
      <battle-dice-rolled side="second" faces="infantry infantry flag"/>
    </chance>
    <decision action="gain second">
      <real-card-gained side="second"/>
    </decision>
    <decision action="try second combat-4">
      <try-begun side="second" place="1" dice="3"/>
    </decision>
    <chance stream="0" position="21">
      <try-failed side="second" faces="armour infantry star"/>
    </chance>
    <decision action="discard second combat-4">
      <kept-card-discarded side="second" place="1"/>
    </decision>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="discard second combat-2">
      <kept-card-discarded side="second" place="0"/>
    </decision>
    <decision action="battle second 3">
      <battle-dice-taken side="second" dice="3"/>
    </decision>
    <chance stream="1" position="18">
      <battle-dice-rolled side="second" faces="flag grenade armour"/>
    </chance>
    <decision action="gain first">
      <real-card-gained side="first"/>
    </decision>
    <decision action="next-combat">
      <combat-begun side="first"/>
    </decision>
    <decision action="battle first 3">
      <battle-dice-taken side="first" dice="3"/>
    </decision>
    <chance stream="1" position="21">
      <battle-dice-rolled side="first" faces="infantry star grenade"/>
    </chance>
    <decision action="try second combat-6">
      <try-begun side="second" place="1" dice="3"/>
    </decision>
    <chance stream="0" position="24">
      <try-failed side="second" faces="flag star star"/>
    </chance>
    <decision action="discard first combat-6">
      <kept-card-discarded side="first" place="0"/>
    </decision>
    <decision action="next-phase">
      <phase-begun side="first"/>
    </decision>
    <decision action="try second combat-6">
      <try-begun side="second" place="1" dice="3"/>
    </decision>
    <chance stream="0" position="27">
      <try-failed side="second" faces="infantry star flag"/>
    </chance>
    <decision action="try second combat-5">
      <try-begun side="second" place="0" dice="3"/>
    </decision>
    <chance stream="0" position="30">
      <try-failed side="second" faces="infantry infantry star"/>
    </chance>
    <decision action="battle second 3">
      <battle-dice-taken side="second" dice="3"/>
    </decision>
    <chance stream="1" position="24">
      <battle-dice-rolled side="second" faces="infantry armour flag"/>
    </chance>
    <decision action="gain first">
      <real-card-gained side="first"/>
    </decision>
    <decision action="gain first">
      <real-card-gained side="first"/>
    </decision>
    <decision action="discard second combat-6">
      <kept-card-discarded side="second" place="1"/>
    </decision>
    <decision action="try first combat-8">
      <try-begun side="first" place="1" dice="3"/>
    </decision>
    <chance stream="0" position="33">
      <try-failed side="first" faces="star infantry flag"/>
    </chance>
    <decision>
      <banners-corrected side="second" banners="40"/>
    </decision>
  </log>
</battle>
