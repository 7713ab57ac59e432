{% macro namespaces() %}
xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"
{% endmacro %}

{% macro tree() %}
<p:spTree>
  <p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
  <p:grpSpPr/>
  {{ caller() }}
</p:spTree>
{% endmacro %}

{% macro colour_map() %}
<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" hlink="hlink" folHlink="folHlink"
  accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5"
  accent6="accent6"/>
{% endmacro %}

{% macro fill(colour) %}
<a:solidFill><a:schemeClr val="{{ colour }}"/></a:solidFill>
{% endmacro %}

{% macro font(colour="tx1", family="mn") %}
{{ fill(colour) }}
<a:latin typeface="+{{ family }}-lt"/>
<a:ea typeface="+{{ family }}-ea"/>
<a:cs typeface="+{{ family }}-cs"/>
{% endmacro %}

{% macro extent(box) %}
<a:off x="{{ box.left | emu }}" y="{{ box.top | emu }}"/>
<a:ext cx="{{ box.width | emu }}" cy="{{ box.height | emu }}"/>
{% endmacro %}

{% macro rectangle(box) %}
<a:xfrm>{{ extent(box) }}</a:xfrm>
<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
{% endmacro %}

{% macro slot(placeholder) %}
<p:ph
  {% if placeholder.kind != "obj" %} type="{{ placeholder.kind }}"{% endif %}
  {% if placeholder.index %} idx="{{ placeholder.index }}"{% endif %}/>
{% endmacro %}

{% macro names(id, placeholder) %}
<p:nvSpPr>
  <p:cNvPr id="{{ id }}" name="{{ placeholder.name }}"/>
  <p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
  <p:nvPr>{{ slot(placeholder) }}</p:nvPr>
</p:nvSpPr>
{% endmacro %}

{% macro slide_number(text) %}
<a:p>
  <a:fld id="{5B0C8E41-7A3D-4F26-9C15-2D6E8F4A7B90}" type="slidenum"><a:t>{{ text }}</a:t></a:fld>
</a:p>
{% endmacro %}

{# The first level is plain text, and the others are bullets. #}
{% macro levels() %}
{% for level in range(5) %}
<a:lvl{{ loop.index }}pPr marL="{{ (level * layouts.INDENT) | emu }}"
  indent="{{ (-layouts.INDENT if level else 0) | emu }}" algn="l">
  <a:lnSpc><a:spcPct val="100000"/></a:lnSpc>
  <a:spcBef><a:spcPts val="1200"/></a:spcBef>
  {% if level %}
  <a:buClr><a:schemeClr val="accent1"/></a:buClr>
  <a:buFont typeface="Arial"/>
  <a:buChar char="•"/>
  {% else %}
  <a:buNone/>
  {% endif %}
  <a:defRPr sz="{{ layouts.BODY.size }}00">{{ font() }}</a:defRPr>
</a:lvl{{ loop.index }}pPr>
{% endfor %}
{% endmacro %}

{% macro picture(id, shape, relationship) %}
<p:pic>
  <p:nvPicPr>
    <p:cNvPr id="{{ id }}" name="{{ shape.name }}"
      descr="{{ shape.pixels.description }}"/>
    <p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr>
    <p:nvPr>{{ slot(shape.placeholder) if shape.placeholder }}</p:nvPr>
  </p:nvPicPr>
  <p:blipFill>
    <a:blip r:embed="{{ relationship }}"/>
    <a:stretch><a:fillRect/></a:stretch>
  </p:blipFill>
  <p:spPr>{{ rectangle(shape.box) }}</p:spPr>
</p:pic>
{% endmacro %}

{% macro band(id, box, colour) %}
<p:sp>
  <p:nvSpPr><p:cNvPr id="{{ id }}" name="Band"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr>
  <p:spPr>{{ rectangle(box) }}{{ fill(colour) }}<a:ln><a:noFill/></a:ln></p:spPr>
</p:sp>
{% endmacro %}

{# A placeholder as the master or a layout declares it. #}
{% macro declared(id, placeholder, footer) %}
<p:sp>
  {{ names(id, placeholder) }}
  <p:spPr>{{ rectangle(placeholder.box) }}</p:spPr>
  <p:txBody>
    <a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="{{ placeholder.anchor }}">
      <a:normAutofit/>
    </a:bodyPr>
    <a:lstStyle>
      {% if placeholder.index > 1 or placeholder.kind == "ctrTitle" %}
      <a:lvl1pPr algn="{{ placeholder.align }}">
        <a:spcBef><a:spcPts val="0"/></a:spcBef>
        <a:defRPr sz="{{ placeholder.size }}00" b="{{ placeholder.bold | int }}">
          {{ fill(placeholder.colour) }}
        </a:defRPr>
      </a:lvl1pPr>
      {% endif %}
    </a:lstStyle>
    {% if placeholder.kind == "sldNum" %}
    {{ slide_number("‹#›") }}
    {% elif placeholder.kind == "ftr" %}
    <a:p><a:r><a:t>{{ footer.runs | join(attribute="text") }}</a:t></a:r></a:p>
    {% else %}
    <a:p><a:r><a:t>{{ placeholder.name }}</a:t></a:r></a:p>
    {% endif %}
  </p:txBody>
</p:sp>
{% endmacro %}
