<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="The Uncut Wire" attacker="bottom" turns="24" clock="8"
          summary="A set-piece assault through a belt of wire, against the clock.">
  <briefing>A week of shelling was meant to sweep the wire away. It is still there. Two waves must find the gaps or cut their own, under the eyes of the machine guns, while the heavy batteries do what they can for them.</briefing>
  <army edge="bottom" name="British" command="6" combat-cards="2" hq="10" artillery="5" medals="7">
    <units kind="infantry" hexes="H1 H3 H4 H6 H8 H9 H11 I2 I4 I9 I11"/>
    <units kind="bombers" hexes="H2 H5 H7 H10"/>
    <units kind="mortar" hexes="I7"/>
  </army>
  <army edge="top" name="Germans" command="5" combat-cards="2" hq="5" artillery="3" medals="9">
    <units kind="infantry" hexes="D1 D3 D6 D9 D11 B3 B5 B7 B9"/>
    <units kind="machine-gun" hexes="D4 D8"/>
    <units kind="mortar" hexes="B6"/>
  </army>
  <terrain kind="trench" owner="bottom" hexes="H1 H2 H3 H4 H5 H6 H7 H8 H9 H10 H11 I2 I4 I7 I9 I11"/>
  <terrain kind="trench" owner="top" hexes="D1 D2 D3 D4 D5 D6 D7 D8 D9 D10 D11 C4 C9 B3 B4 B5 B6 B7 B8 B9"/>
  <terrain kind="crater" hexes="F2 F5 F7 F10 G4 G9 E6"/>
  <wire hexes="E1 E2 E4 E5 E7 E8 E10 E11 E12"/>
  <objective hex="B4" for="bottom" medals="1"/>
  <objective hex="B8" for="bottom" medals="1"/>
</scenario>
