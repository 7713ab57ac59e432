{% import "common.xml" as common %}
<p:sldMaster {{ common.namespaces() }}>
  <p:cSld>
    <p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>
    {% call common.tree() %}
    {{ common.band(20, layouts.EDGE, "accent1") }}
    {{ common.band(21, layouts.RULE, "accent6") }}
    {% for placeholder in layouts.MASTER %}
    {{ common.declared(loop.index + 1, placeholder, footer) }}
    {% endfor %}
    {{ common.picture(22, logo, embed(logo.pixels.content)) if logo }}
    {% endcall %}
  </p:cSld>
  {{ common.colour_map() }}
  <p:sldLayoutIdLst>
    {% for id in layout_ids %}
    <p:sldLayoutId id="{{ 2147483648 + loop.index }}" r:id="{{ id }}"/>
    {% endfor %}
  </p:sldLayoutIdLst>
  <p:hf hdr="0" dt="0"/>
  <p:txStyles>
    <p:titleStyle>
      <a:lvl1pPr algn="l">
        <a:spcBef><a:spcPts val="0"/></a:spcBef>
        <a:buNone/>
        <a:defRPr sz="{{ layouts.TITLE.size }}00" b="1">{{ common.font(family="mj") }}</a:defRPr>
      </a:lvl1pPr>
    </p:titleStyle>
    <p:bodyStyle>{{ common.levels() }}</p:bodyStyle>
    <p:otherStyle>
      <a:lvl1pPr><a:defRPr sz="2000">{{ common.font() }}</a:defRPr></a:lvl1pPr>
    </p:otherStyle>
  </p:txStyles>
</p:sldMaster>
