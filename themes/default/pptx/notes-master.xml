{% import "common.xml" as common %}
<p:notesMaster {{ common.namespaces() }}>
  <p:cSld>
    <p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>
    {% call common.tree() %}
    <p:sp>
      {{ common.names(2, layouts.NOTES_SLIDE) }}
      <p:spPr>
        {{ common.rectangle(layouts.NOTES_SLIDE.box) }}
        <a:ln w="12700">{{ common.fill("accent6") }}</a:ln>
      </p:spPr>
    </p:sp>
    {{ common.declared(3, layouts.NOTES, footer) }}
    {% endcall %}
  </p:cSld>
  {{ common.colour_map() }}
  <p:notesStyle>
    <a:lvl1pPr>
      <a:spcBef><a:spcPts val="600"/></a:spcBef>
      <a:defRPr sz="{{ layouts.NOTES.size }}00">{{ common.font() }}</a:defRPr>
    </a:lvl1pPr>
  </p:notesStyle>
</p:notesMaster>
