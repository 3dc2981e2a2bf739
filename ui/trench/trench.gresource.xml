<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/ui">
    <file preprocess="xml-stripblanks">trench/sand-card-picker.ui</file>
    <file preprocess="xml-stripblanks">trench/sand-card-tile.ui</file>
    <file preprocess="xml-stripblanks">trench/sand-orders-form.ui</file>
  </gresource>
  <gresource prefix="/sandtable/css">
    <file alias="trench.css">trench/trench.css</file>
  </gresource>
</gresources>
