<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/ui">
  </gresource>
  <gresource prefix="/sandtable/css">
    <file alias="review.css">review/review.css</file>
  </gresource>
</gresources>
