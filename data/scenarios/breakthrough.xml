<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="Fog in March" attacker="top" turns="20"
          summary="Storm troops slip between outposts and make for the rear.">
  <briefing>The front is no longer a line, only a chain of redoubts with mist between them. The storm troops have orders to leave strongpoints alone and keep going: every unit that gets off the far edge by one of the roads is worth as much as a redoubt taken.</briefing>
  <army edge="bottom" name="British" command="5" combat-cards="2" hq="6" artillery="3" medals="6">
    <units kind="infantry" hexes="G2 G11 H5 H7 J2 J3 J5 J7 J9 J10"/>
    <units kind="machine-gun" hexes="G5 G8"/>
  </army>
  <army edge="top" name="Germans" command="6" combat-cards="3" hq="8" artillery="3" medals="7" exits="K3 K10">
    <units kind="bombers" hexes="D2 D5 D7 D10"/>
    <units kind="infantry" hexes="C2 C3 C5 C7 C8 C10 C11"/>
    <units kind="mortar" hexes="C6"/>
  </army>
  <terrain kind="trench" owner="bottom" hexes="G2 G5 G8 G11 H5 H6 H7 J2 J3 J5 J7 J9 J10"/>
  <terrain kind="trench" owner="top" hexes="C2 C3 C4 C5 C6 C7 C8 C9 C10 C11"/>
  <terrain kind="forest" hexes="F1 H3 I3 H9 I10 E6"/>
  <terrain kind="building" owner="bottom" hexes="J6"/>
  <terrain kind="crater" hexes="E3 E9 F3 F9 I1 I12"/>
  <wire hexes="F4 F5 F7 F8"/>
</scenario>
