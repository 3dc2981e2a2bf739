<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/ui">
    <file preprocess="xml-stripblanks">saved/sand-saved-list.ui</file>
    <file preprocess="xml-stripblanks">saved/sand-saved-row.ui</file>
  </gresource>
</gresources>
