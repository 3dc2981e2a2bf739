<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/ui">
    <file preprocess="xml-stripblanks">home/import-list.ui</file>
    <file preprocess="xml-stripblanks">home/sand-home-page.ui</file>
    <file preprocess="xml-stripblanks">home/sand-system-tile.ui</file>
  </gresource>
</gresources>
