<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" game="memoir-44" name="First Contact" starts="bottom"
          summary="A short fight for a village, and a good first battle.">
  <briefing>Your column has run into a rearguard at Sainte-Colombe. Each turn you order a few units to move and attack. The nearer you are, the more dice you roll, while woods and houses take dice from those who fire into them. Each unit that you destroy is a medal, and so is the village for as long as you hold it. Gang up on one enemy at a time, and keep your tanks out of the trees.</briefing>
  <army edge="bottom" name="Allies" command="5" medals="4">
    <units kind="infantry" hexes="G3 H2 G6 G8 H6 G11 H10"/>
    <units kind="armour" hexes="H4 H9"/>
    <units kind="artillery" hexes="H7"/>
  </army>
  <army edge="top" name="Axis" command="4" medals="4">
    <units kind="infantry" hexes="C3 B2 C6 C8 B6 C11 B11"/>
    <units kind="armour" hexes="A5 A9"/>
  </army>
  <terrain kind="town" hexes="E7 C6"/>
  <terrain kind="forest" hexes="C3 D1 F3 F4 D9 F10 E13"/>
  <terrain kind="hill" hexes="C11 C12 G8"/>
  <objective hex="E7"/>
  <place hex="E7" name="Sainte-Colombe"/>
</scenario>
