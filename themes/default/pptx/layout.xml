{% import "common.xml" as common %}
{% set cover = layout == layouts.COVER %}
<p:sldLayout {{ common.namespaces() }} showMasterSp="{{ 0 if cover else 1 }}"
  type="{{ layout.kind }}" preserve="1">
  <p:cSld name="{{ layout.name }}">
    {% call common.tree() %}
    {{ common.band(20, layouts.COVER_BAND, "accent1") if cover }}
    {% for placeholder in layout.placeholders %}
    {{ common.declared(loop.index + 1, placeholder, footer) }}
    {% endfor %}
    {{ common.picture(21, logo, embed(logo.pixels.content)) if cover and logo }}
    {% endcall %}
  </p:cSld>
  <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sldLayout>
