<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" name="The Listening Post" attacker="bottom" turns="20"
          summary="A guided first battle: rush a handful of sentries, with advice at every step.">
  <briefing>A few sentries hold a post in front of their line, and you outnumber them. Each turn you order a few units to move and fire. Rifles do little against a trench, so go from crater to crater and settle it hand to hand. Each unit that you destroy is a medal, and so is the post while you hold it. The advice beside the map explains each step.</briefing>
  <army edge="bottom" name="British" command="5" combat-cards="1" hq="4" artillery="2" medals="4">
    <units kind="infantry" hexes="G3 G4 G6 G9 G10"/>
    <units kind="bombers" hexes="G5 G8"/>
    <units kind="machine-gun" hexes="G7"/>
  </army>
  <army edge="top" name="Germans" command="3" combat-cards="0" hq="1" artillery="0" medals="6">
    <units kind="infantry" hexes="D3 D5 D6 D9 C7"/>
  </army>
  <terrain kind="trench" owner="bottom" hexes="G3 G4 G5 G6 G7 G8 G9 G10"/>
  <terrain kind="trench" owner="top" hexes="D5 D6 D7 C7 B7"/>
  <terrain kind="crater" hexes="D3 D9 E5 E8 F3 F6 F9"/>
  <terrain kind="forest" hexes="E1 F1 C11 C12"/>
  <objective hex="D6" for="bottom" medals="1"/>
</scenario>
