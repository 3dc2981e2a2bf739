<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="Before They Dig In" attacker="top" turns="20"
          summary="A counter-attack on tired men in a captured trench.">
  <briefing>The Australians took the trench at noon and have had no relief since. Their supports are still on the far side of the old no man’s land. The counter-attack division must throw them out before the position is turned round and wired.</briefing>
  <army edge="bottom" name="Australians" command="5" combat-cards="3" hq="8" artillery="4" medals="6">
    <units kind="infantry" figures="3" hexes="G2 G11"/>
    <units kind="infantry" hexes="G6 G9 J2 J4 J6 J8 J10"/>
    <units kind="machine-gun" hexes="G4 G7"/>
    <units kind="bombers" hexes="I6"/>
  </army>
  <army edge="top" name="Germans" command="5" combat-cards="3" hq="8" artillery="3" medals="7">
    <units kind="infantry" hexes="B1 B2 B4 B5 B8 B10 B11"/>
    <units kind="bombers" hexes="C3 C6 C7 C10"/>
    <units kind="machine-gun" hexes="B6"/>
    <units kind="mortar" hexes="A6"/>
  </army>
  <terrain kind="trench" owner="bottom" hexes="G2 G3 G4 G5 G6 G7 G8 G9 G10 G11 J2 J3 J4 J5 J6 J7 J8 J9 J10"/>
  <terrain kind="trench" owner="top" hexes="B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 C3 C10"/>
  <terrain kind="crater" hexes="D3 D5 D7 D9 E2 E5 E9 E11 I4 I9 I6"/>
  <wire hexes="H2 H4 H5 H7 H8 H10"/>
  <objective hex="G6" for="top" medals="1"/>
  <objective hex="G7" for="top" medals="1"/>
</scenario>
