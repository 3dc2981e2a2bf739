<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" system="opponent" game="ancients" name="The Cattle Raiders" starts="bottom"
          summary="A guided first battle: scatter a band of raiders, with advice at every step.">
  <briefing>You have caught a band of raiders on their way home. Each turn you order a few units to move and attack. Light troops throw javelins from two hexes away; heavier ones roll more dice hand to hand. Keep your foot in line and near your leader, for an enemy that holds its ground battles back. Each unit that you destroy is a banner. The advice beside the map explains each step.</briefing>
  <army edge="bottom" name="Rome" command="5" medals="3">
    <units kind="light-infantry" hexes="F4 F9"/>
    <units kind="medium-infantry" hexes="F5 F8"/>
    <units kind="heavy-infantry" hexes="F6 F7"/>
    <units kind="medium-cavalry" hexes="G3 G11"/>
    <leaders hexes="F6"/>
  </army>
  <army edge="top" name="Samnites" command="3" medals="5">
    <units kind="light-infantry" hexes="C4"/>
    <units kind="medium-infantry" hexes="C7"/>
    <units kind="auxilia" hexes="C5 C6 C8 C9"/>
  </army>
  <terrain kind="forest" hexes="C1 D1 B12"/>
  <terrain kind="hill" hexes="E12 E13"/>
</scenario>
