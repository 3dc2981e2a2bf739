<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="A Prisoner Before Dawn" attacker="bottom" turns="14"
          summary="A raid: a few bombers, two dugouts and very little time.">
  <briefing>Brigade wants to know who is opposite. The raiders are already lying out in the shell holes, and gaps have been cut in the wire. They must get into the dugouts before the flares bring the whole garrison up from the support line.</briefing>
  <army edge="bottom" name="Canadians" command="5" combat-cards="3" hq="7" artillery="0" medals="5">
    <units kind="bombers" hexes="G3 G5 G8 G10"/>
    <units kind="infantry" hexes="H2 H6 H10 I4 I9"/>
    <units kind="mortar" hexes="I6"/>
  </army>
  <army edge="top" name="Bavarians" command="5" combat-cards="2" hq="5" artillery="0" medals="4">
    <units kind="infantry" hexes="D2 D4 D8 D10 C5 C8 A3 A10"/>
    <units kind="machine-gun" hexes="B6"/>
  </army>
  <terrain kind="trench" owner="bottom" hexes="I2 I3 I4 I5 I6 I7 I8 I9 I10 I11"/>
  <terrain kind="trench" owner="top" hexes="D1 D2 D3 D4 D5 D6 D7 D8 D9 D10 D11 C3 C10 B3 B9 B6 A3 A10"/>
  <terrain kind="bunker" owner="top" hexes="C5 C8"/>
  <terrain kind="crater" hexes="F4 F8 G3 G5 G8 G10 H2 H6 H10"/>
  <wire hexes="E2 E3 E6 E7 E10 E11"/>
  <objective hex="C5" for="bottom" medals="1"/>
  <objective hex="C8" for="bottom" medals="1"/>
</scenario>
