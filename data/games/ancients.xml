<?xml version="1.0" encoding="UTF-8"?>
<game version="1" system="solo" name="Ancients"
      first-name="Carthage" second-name="Rome"
      first-colour="violet" second-colour="red"
      deck="ancients">
  <die symbol="swords">
    <face id="light" name="Light"/>
    <face id="medium" name="Medium"/>
    <face id="heavy" name="Heavy"/>
    <face id="leader" name="Leader"/>
    <face id="flag" name="Flag"/>
    <face id="swords" name="Swords"/>
  </die>
  <reaction name="First Strike"/>
</game>
