<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/ui">
    <file preprocess="xml-stripblanks">points/sand-points-army-panel.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-chain-view.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-form-row.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-form.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-order-card.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-order-pad.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-roster-menu.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-roster-row.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-screen.ui</file>
    <file preprocess="xml-stripblanks">points/sand-points-side-editor.ui</file>
  </gresource>
  <gresource prefix="/sandtable/css">
    <file alias="points.css">points/points.css</file>
  </gresource>
</gresources>
