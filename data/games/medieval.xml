<?xml version="1.0" encoding="UTF-8"?>
<!-- Not checked against a rulebook: the faces of the die. -->
<game version="1" system="solo" name="Medieval"
      first-name="Byzantines" second-name="Sassanids"
      first-colour="violet" second-colour="gold"
      token-name="Inspired Actions">
  <die symbol="swords">
    <face id="light" name="Light"/>
    <face id="medium" name="Medium"/>
    <face id="heavy" name="Heavy"/>
    <face id="leader" name="Leader"/>
    <face id="flag" name="Flag"/>
    <face id="swords" name="Swords"/>
  </die>
  <reaction name="First Strike"/>
  <reaction name="Ambush"/>
</game>
