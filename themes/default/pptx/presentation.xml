{% import "common.xml" as common %}
<p:presentation {{ common.namespaces() }} autoCompressPictures="0">
  <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="{{ master }}"/></p:sldMasterIdLst>
  <p:notesMasterIdLst><p:notesMasterId r:id="{{ notes_master }}"/></p:notesMasterIdLst>
  <p:sldIdLst>
    {% for id in slides %}<p:sldId id="{{ 255 + loop.index }}" r:id="{{ id }}"/>{% endfor %}
  </p:sldIdLst>
  <p:sldSz cx="{{ layouts.SLIDE.width | emu }}" cy="{{ layouts.SLIDE.height | emu }}"/>
  <p:notesSz cx="6858000" cy="9144000"/>
  <p:defaultTextStyle>
    <a:defPPr><a:defRPr lang="{{ document.imprint.language }}"/></a:defPPr>
    <a:lvl1pPr><a:defRPr sz="2000">{{ common.font() }}</a:defRPr></a:lvl1pPr>
  </p:defaultTextStyle>
</p:presentation>
