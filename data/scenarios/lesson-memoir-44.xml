<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" game="memoir-44" name="The Roadblock" starts="bottom"
          summary="A guided first battle: clear a crossroads, with advice at every step.">
  <briefing>A few riflemen hold up your column at a crossroads. Each turn you order a few units to move and attack. The nearer you are, the more dice you roll, while woods and houses take dice from those who fire into them. Each unit that you destroy is a medal, and so is the hamlet while you hold it. The advice beside the map explains each step.</briefing>
  <army edge="bottom" name="Allies" command="5" medals="3">
    <units kind="infantry" hexes="G3 G6 G8 G11"/>
    <units kind="armour" hexes="H4 H9"/>
    <units kind="artillery" hexes="H7"/>
  </army>
  <army edge="top" name="Axis" command="3" medals="6">
    <units kind="infantry" hexes="C3 D6 C8 C11 B7"/>
  </army>
  <terrain kind="town" hexes="D6"/>
  <terrain kind="forest" hexes="C2 D1 F5 E10 E13"/>
  <terrain kind="hill" hexes="C11 C12"/>
  <objective hex="D6" for="bottom"/>
</scenario>
