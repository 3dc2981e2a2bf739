<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="The Lip of the Crater" attacker="bottom" turns="30"
          summary="A mine has gone up between the lines, and both sides race for the hole.">
  <briefing>The mine was fired short, and has left a great crater in the middle of no man’s land. Whoever holds its rim looks down into the other side’s trenches. Both garrisons are climbing over the parapet while the chalk is still falling.</briefing>
  <army edge="bottom" name="French" command="5" combat-cards="2" hq="8" artillery="4" medals="7">
    <units kind="infantry" hexes="I2 I3 I5 I8 I10 I11 J3 J9 I9"/>
    <units kind="bombers" hexes="I6 I7 J6"/>
    <units kind="machine-gun" hexes="I4"/>
  </army>
  <army edge="top" name="Württembergers" command="5" combat-cards="2" hq="5" artillery="3" medals="9">
    <units kind="infantry" hexes="C2 C3 C5 C8 C10 B9"/>
    <units kind="bombers" hexes="C6 C7 B6"/>
    <units kind="machine-gun" hexes="C9"/>
  </army>
  <terrain kind="trench" owner="bottom" hexes="I2 I3 I4 I5 I6 I7 I8 I9 I10 I11 J3 J6 J9"/>
  <terrain kind="trench" owner="top" hexes="C2 C3 C4 C5 C6 C7 C8 C9 C10 C11 B3 B6 B9"/>
  <terrain kind="crater" hexes="F5 F6 F7 E6 E7 G6 G7 E3 G10 F1 F11"/>
  <wire hexes="D2 D3 D10 H2 H9 H10"/>
  <objective hex="F5" medals="1"/>
  <objective hex="F7" medals="1"/>
</scenario>
