<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/material">
    <file>decks/battalion-recruit.xml</file>
    <file>decks/battalion-standard.xml</file>
    <file>decks/battalion-veteran.xml</file>
  </gresource>
  <gresource prefix="/sandtable">
    <file>weights/battalion.txt</file>
  </gresource>
</gresources>
