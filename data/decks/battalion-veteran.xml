<?xml version="1.0" encoding="UTF-8"?>
<!-- Our own cards. A unit's count is for each of the four companies. -->
<deck version="1" system="battalion" name="Veteran">
  <unit type="infantry" count="5" ability="fall-back"/>
  <unit type="machine-gun" count="3" ability="suppress"/>
  <unit type="mortar" count="3" ability="barrage"/>
  <unit type="tank" count="2" ability="attach"/>
  <unit type="engineer" count="2" ability="recover"/>
  <unit type="recon" count="2" ability="scout"/>
  <fire kind="sniper" count="7" effect="hit-hand"/>
  <fire kind="machine-gun-nest" count="6" effect="hit-last"/>
  <fire kind="artillery" count="7" effect="hit-deck"/>
  <fire kind="counter-attack" count="4" effect="hit-line"/>
  <fire kind="minefield" count="3" effect="hit-tanks"/>
</deck>
