<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/material">
    <file>decks/ancients.xml</file>
    <file>decks/memoir-44.xml</file>
    <file>decks/napoleonics.xml</file>
    <file>decks/sample-combat.xml</file>
    <file>games/ancients.xml</file>
    <file>games/battle-cry.xml</file>
    <file>games/battlelore.xml</file>
    <file>games/great-war.xml</file>
    <file>games/medieval.xml</file>
    <file>games/memoir-44.xml</file>
    <file>games/napoleonics.xml</file>
    <file>games/red-alert.xml</file>
    <file>games/samurai.xml</file>
    <file>games/tricorne.xml</file>
  </gresource>
</gresources>
