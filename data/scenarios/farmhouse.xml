<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" game="memoir-44" name="The Farmhouse" starts="bottom"
          summary="A race for one building, which teaches command points and interrupts.">
  <briefing>Play this battle with command points. Order your rifles at G7 into the farmhouse, for 1 point. The grenadiers at D6 can pay 2 or more to get there first. Outbid them in turn, and your battery shells them before they move. The newest order is carried out first. Your pool is refilled only at the end of your own turn, so what you spend in the enemy’s turn is missing from your next. The farmhouse is a medal for as long as you hold it, and so is each unit that you destroy.</briefing>
  <army edge="bottom" name="Blue" command="5" medals="3">
    <units kind="infantry" hexes="G7 H4 H9"/>
    <units kind="artillery" hexes="H6"/>
  </army>
  <army edge="top" name="Red" command="4" medals="3">
    <units kind="infantry" hexes="D6 C5 C9 B7"/>
    <units kind="armour" hexes="A5"/>
  </army>
  <terrain kind="town" hexes="E7"/>
  <terrain kind="forest" hexes="D3 E4 F9 E10"/>
  <terrain kind="hill" hexes="H6 B7"/>
  <objective hex="E7"/>
  <place hex="E7" name="Farmhouse"/>
</scenario>
