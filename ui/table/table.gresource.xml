<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/ui">
    <file preprocess="xml-stripblanks">table/sand-table-army.ui</file>
    <file preprocess="xml-stripblanks">table/sand-table-dice-bar.ui</file>
    <file preprocess="xml-stripblanks">table/sand-table-ruling.ui</file>
    <file preprocess="xml-stripblanks">table/sand-table-rulings.ui</file>
    <file preprocess="xml-stripblanks">table/sand-table-screen.ui</file>
    <file preprocess="xml-stripblanks">table/sand-table-section.ui</file>
    <file preprocess="xml-stripblanks">table/sand-table-stage.ui</file>
  </gresource>
  <gresource prefix="/sandtable/css">
    <file alias="table.css">table/table.css</file>
  </gresource>
</gresources>
