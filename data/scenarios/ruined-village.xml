<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="Saint-Aubin-les-Ruines" attacker="bottom" turns="22"
          summary="House-to-house fighting for a church and a mill.">
  <briefing>The village has no trenches and needs none: every cellar is a strongpoint. The orchards hide the approach, but the street is swept from end to end. The church is the key to the place, and the mill covers its flank.</briefing>
  <army edge="bottom" name="French" command="5" combat-cards="2" hq="8" artillery="4" medals="7">
    <units kind="infantry" hexes="I1 I2 I4 I6 I7 I9 I11 J9"/>
    <units kind="bombers" hexes="I5 I8 H10"/>
    <units kind="machine-gun" hexes="H3"/>
    <units kind="mortar" hexes="J6"/>
  </army>
  <army edge="top" name="Prussians" command="5" combat-cards="2" hq="6" artillery="3" medals="6">
    <units kind="infantry" hexes="E4 E9 D6 D3 C5 C8 B2 B10 D10"/>
    <units kind="machine-gun" hexes="E7 D8"/>
  </army>
  <terrain kind="building" owner="top" hexes="E4 E7 E9 D6 C5 C8 D10"/>
  <terrain kind="rubble" hexes="E5 F8 D3 D8"/>
  <terrain kind="forest" hexes="G2 G3 H2 G10 G11 H7 B2 B10"/>
  <terrain kind="crater" hexes="G6 F5 G8 F3"/>
  <objective hex="D6" for="bottom" medals="1"/>
  <objective hex="D10" for="bottom" medals="1"/>
</scenario>
