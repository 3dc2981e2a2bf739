<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="Hill Ninety" attacker="bottom" turns="22"
          summary="An uphill attack on a ridge held by bunkers.">
  <briefing>From the ridge the enemy can count every cart on the supply road. Two concrete bunkers stand on its shoulders, with the reserves out of sight on the reverse slope. A wood on the left gives the only covered way up.</briefing>
  <army edge="bottom" name="New Zealanders" command="5" combat-cards="2" hq="9" artillery="4" medals="7">
    <units kind="infantry" hexes="H1 H2 H3 H5 H7 H9 H10 I6"/>
    <units kind="bombers" hexes="H4 H8 I3"/>
    <units kind="machine-gun" hexes="H6"/>
    <units kind="mortar" hexes="I8"/>
  </army>
  <army edge="top" name="Saxons" command="5" combat-cards="2" hq="5" artillery="3" medals="7">
    <units kind="infantry" hexes="D2 D5 D7 D10 B3 B5 B7 B9"/>
    <units kind="machine-gun" hexes="D3 D9"/>
  </army>
  <terrain kind="trench" owner="bottom" hexes="H1 H2 H3 H4 H5 H6 H7 H8 H9 H10 I3 I6 I8"/>
  <terrain kind="trench" owner="top" hexes="B3 B4 B5 B6 B7 B8 B9 D2 D10"/>
  <terrain kind="bunker" owner="top" hexes="D3 D9"/>
  <terrain kind="hill" owner="top" hexes="D4 D5 D6 D7 D8 C4 C5 C6 C7 C8 C9"/>
  <terrain kind="forest" hexes="F1 F2 G1 G2 E1 E2"/>
  <terrain kind="crater" hexes="F5 F7 F10 E6 G9"/>
  <wire hexes="E4 E9 E10"/>
  <objective hex="C5" for="bottom" medals="1"/>
  <objective hex="C8" for="bottom" medals="1"/>
</scenario>
