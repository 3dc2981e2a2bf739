<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/ui">
    <file preprocess="xml-stripblanks">files/file-faults.ui</file>
    <file preprocess="xml-stripblanks">files/sand-file-notice.ui</file>
  </gresource>
</gresources>
