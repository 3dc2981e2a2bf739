<?xml version="1.0" encoding="UTF-8"?>
<!-- Names and counts are the game’s. The reminders are ours; the printed card rules. Not checked against a rulebook: that Élan reshuffles. -->
<deck version="1" system="solo" kind="command" name="Napoleonics">
  <card id="scout-left" name="Scout Left" count="2" left="1" scouts="yes"
        reminder="One unit on the left."/>
  <card id="scout-centre" name="Scout Centre" count="2" centre="1" scouts="yes"
        reminder="One unit in the centre."/>
  <card id="scout-right" name="Scout Right" count="2" right="1" scouts="yes"
        reminder="One unit on the right."/>
  <card id="probe-left" name="Probe Left" count="4" left="2"
        reminder="Two units on the left."/>
  <card id="probe-centre" name="Probe Centre" count="6" centre="2"
        reminder="Two units in the centre."/>
  <card id="probe-right" name="Probe Right" count="4" right="2"
        reminder="Two units on the right."/>
  <card id="attack-left" name="Attack Left" count="4" left="3"
        reminder="Three units on the left."/>
  <card id="attack-centre" name="Attack Centre" count="6" centre="3"
        reminder="Three units in the centre."/>
  <card id="attack-right" name="Attack Right" count="4" right="3"
        reminder="Three units on the right."/>
  <card id="assault-left" name="Assault Left" count="2" left="command"
        reminder="As many units as your command, on the left."/>
  <card id="assault-centre" name="Assault Centre" count="2" centre="command"
        reminder="As many units as your command, in the centre."/>
  <card id="assault-right" name="Assault Right" count="2" right="command"
        reminder="As many units as your command, on the right."/>
  <card id="coordinated-advance" name="Coordinated Advance" count="2" left="1" centre="2" right="1"
        reminder="Two units in the centre, and one on each flank."/>
  <card id="flank-attack" name="Flank Attack" count="2" left="2" right="2"
        reminder="Two units on each flank."/>
  <card id="forward" name="Forward" count="2" left="2" centre="2" right="2"
        reminder="Two units in each section."/>
  <card id="recon-in-force" name="Recon in Force" count="2" left="1" centre="1" right="1"
        reminder="One unit in each section."/>
  <card id="cavalry-charge" name="Cavalry Charge" count="3" emblem="cavalry"
        reminder="The horse rides in and hits harder."/>
  <card id="bayonet-charge" name="Bayonet Charge" count="2" emblem="swords"
        reminder="Infantry close quickly for melee."/>
  <card id="bombard" name="Bombard" count="2" emblem="artillery"
        reminder="The guns fire harder or move further."/>
  <card id="fire-and-hold" name="Fire and Hold" count="2" emblem="infantry"
        reminder="Units out of contact stand and shoot harder."/>
  <card id="force-march" name="Force March" count="2" emblem="march"
        reminder="The infantry of one section covers more ground."/>
  <card id="leadership" name="Leadership" count="2" emblem="leader"
        reminder="Leaders, and the units that they are with."/>
  <card id="counter-attack" name="Counter-Attack" count="2" emblem="counter"
        reminder="Give the same orders as the enemy’s last card."/>
  <card id="first-strike" name="First Strike" count="2" emblem="swords" reaction="yes"
        reminder="When an enemy declares close combat, your unit rolls first."/>
  <card id="elan" name="Élan" count="1" emblem="star" anywhere="command" reshuffles="yes"
        reminder="Roll your command in dice: the faces say who is ordered."/>
  <card id="give-them-the-cold-steel" name="Give Them the Cold Steel" count="1" emblem="swords"
        reminder="Units already in contact press their attack."/>
  <card id="la-grande-manoeuvre" name="La Grande Manoeuvre" count="1" emblem="march"
        reminder="Several units march far, without fighting."/>
  <card id="rally" name="Rally" count="1" emblem="rally" anywhere="command"
        reminder="Roll your command in dice to bring back lost blocks."/>
  <card id="short-supply" name="Short Supply" count="1" emblem="shield"
        reminder="One unit, of either side, goes back to its own edge."/>
</deck>
