<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/trench.md says which of these numbers are published and which are ours. -->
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
