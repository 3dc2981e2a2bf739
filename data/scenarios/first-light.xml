<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="First Light" attacker="bottom" turns="20"
          summary="A small dawn attack that teaches orders, cover and close combat.">
  <briefing>A thinly held trench lies three hexes away. Each turn you order a few units to move and fire. Rifles do little against a trench at range, so go from crater to crater and settle it hand to hand. The defenders should shoot at whatever stands in the open.</briefing>
  <army edge="bottom" name="British" command="5" combat-cards="1" hq="4" artillery="2" medals="5">
    <units kind="infantry" hexes="H2 H3 H4 H6 H8 H9 H10"/>
    <units kind="bombers" hexes="H5 H7"/>
    <units kind="machine-gun" hexes="I7"/>
  </army>
  <army edge="top" name="Germans" command="4" combat-cards="1" hq="3" artillery="2" medals="5">
    <units kind="infantry" hexes="D2 D4 D8 D10 C7 B4 B8"/>
    <units kind="machine-gun" hexes="D6"/>
  </army>
  <terrain kind="trench" owner="bottom" hexes="H2 H3 H4 H5 H6 H7 H8 H9 H10 I7"/>
  <terrain kind="trench" owner="top" hexes="D2 D3 D4 D5 D6 D7 D8 D9 D10 C4 C7 C9 B4 B8"/>
  <terrain kind="crater" hexes="F3 F6 F9 E5 E8 G8"/>
  <terrain kind="forest" hexes="F1 G1 E12 B2"/>
  <wire hexes="E3 E10"/>
  <objective hex="C7" for="bottom" medals="1"/>
</scenario>
