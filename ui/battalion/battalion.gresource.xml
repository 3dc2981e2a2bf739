<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/ui">
    <file preprocess="xml-stripblanks">battalion/sand-battalion-advice-panel.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-advice-row.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-coach.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-editor-row.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-editor.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-ending.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-fire-panel.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-form.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-screen.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-slot.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-statistics.ui</file>
    <file preprocess="xml-stripblanks">battalion/sand-battalion-table.ui</file>
  </gresource>
  <gresource prefix="/sandtable/css">
    <file alias="battalion.css">battalion/battalion.css</file>
  </gresource>
</gresources>
