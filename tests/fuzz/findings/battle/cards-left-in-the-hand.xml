<?xml version="1.0" encoding="UTF-8"?>
<battle version="1" system="solo" id="19f7fbc6-0487-445b-b42a-cb04783f3140" seed="214" assisted="no">
  <summary subject="Memoir ’44" created="2026-12-25T06:53:36Z" played="2026-12-25T06:53:36Z" turn="1" score="0 0" outcome="playing"/>
  <material>
    <settings game="memoir-44" command="5,5" banners="6,6" tokens="0,0" starts="first" dice="app" try-dice="active" scout="off" deck="ancients" limit="none" combat-cards="0" cards="app"/>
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
    <deck version="1" system="solo" kind="command" name="Ancients">
      <card id="order-two-left" name="Order Two Left" count="3" left="2" reminder="Two units on the left."/>
      <card id="order-two-centre" name="Order Two Centre" count="4" centre="2" reminder="Two units in the centre."/>
      <card id="order-two-right" name="Order Two Right" count="3" right="2" reminder="Two units on the right."/>
      <card id="order-three-left" name="Order Three Left" count="3" left="3" reminder="Three units on the left."/>
      <card id="order-three-centre" name="Order Three Centre" count="4" centre="3" reminder="Three units in the centre."/>
      <card id="order-three-right" name="Order Three Right" count="3" right="3" reminder="Three units on the right."/>
      <card id="order-four-left" name="Order Four Left" count="1" left="4" reminder="Four units on the left."/>
      <card id="order-four-centre" name="Order Four Centre" count="1" centre="4" reminder="Four units in the centre."/>
      <card id="order-four-right" name="Order Four Right" count="1" right="4" reminder="Four units on the right."/>
      <card id="coordinated-attack" name="Coordinated Attack" count="2" left="1" centre="1" right="1" reminder="One unit in each section."/>
      <card id="out-flanked" name="Out Flanked" count="2" left="2" right="2" reminder="Two units on each flank."/>
      <card id="light-troops" name="Light Troops" count="4" emblem="infantry" anywhere="command" reminder="Light units, up to your command."/>
      <card id="medium-troops" name="Medium Troops" count="3" emblem="infantry" anywhere="command" reminder="Medium units, up to your command."/>
      <card id="heavy-troops" name="Heavy Troops" count="2" emblem="infantry" anywhere="command" reminder="Heavy units, up to your command."/>
      <card id="mounted-troops" name="Mounted Troops" count="1" emblem="cavalry" anywhere="command" reminder="Mounted units, up to your command."/>
      <card id="inspired-leadership-left" name="Inspired Leadership Left" count="1" emblem="leader" left="5" reminder="A leader on the left, and four linked hexes."/>
      <card id="inspired-leadership-centre" name="Inspired Leadership Centre" count="1" emblem="leader" centre="5" reminder="A leader in the centre, and four linked hexes."/>
      <card id="inspired-leadership-right" name="Inspired Leadership Right" count="1" emblem="leader" right="5" reminder="A leader on the right, and four linked hexes."/>
      <card id="leadership" name="Leadership" count="3" emblem="leader" anywhere="4" reminder="Any leader, and three linked hexes."/>
      <card id="line-command" name="Line Command" count="4" emblem="infantry" reminder="An unbroken line of foot units steps forward."/>
      <card id="double-time" name="Double Time" count="2" emblem="march" reminder="A linked group of foot units hurries into combat."/>
      <card id="mounted-charge" name="Mounted Charge" count="2" emblem="cavalry" anywhere="command" reminder="Mounted units, up to your command, charge home."/>
      <card id="move-fire-move" name="Move-Fire-Move" count="2" emblem="march" anywhere="command" reminder="Light units, up to your command, dart in, shoot and withdraw."/>
      <card id="counter-attack" name="Counter Attack" count="2" emblem="counter" reminder="Give the same orders as the enemy’s last card."/>
      <card id="clash-of-shields" name="Clash of Shields" count="1" emblem="shield" reminder="Units already in contact press their attack."/>
      <card id="darken-the-sky" name="Darken the Sky" count="1" emblem="burst" reminder="Missile troops stand and shoot again."/>
      <card id="first-strike" name="First Strike" count="1" emblem="swords" reaction="yes" reminder="When an enemy declares close combat, your unit rolls first."/>
      <card id="i-am-spartacus" name="I Am Spartacus" count="1" emblem="star" anywhere="command" reshuffles="yes" reminder="Roll your command in dice: the faces say who is ordered."/>
      <card id="rally" name="Rally" count="1" emblem="rally" anywhere="command" reminder="Roll your command in dice to bring back lost blocks."/>
    </deck>
  </material>
  <log>
    <decision>
      <draw-begun side="first" dice="1"/>
    </decision>
    <decision>
      <command-rolled side="first" faces="grenade" symbols="1" cards="4"/>
    </decision>
    <decision>
      <cards-drawn side="first" cards="darken-the-sky order-three-left order-three-centre out-flanked"/>
    </decision>
    <decision/>
    <decision>
      <card-played side="first" card="order-three-left"/>
    </decision>
  </log>
</battle>
