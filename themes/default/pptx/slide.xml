{% import "common.xml" as common %}
{% import "text.xml" as text with context %}

{% macro text_shape(id, shape, equations) %}
{% set placeholder, panel = shape.placeholder, shape.texts[0].panel %}
{% set inset = (layouts.PADDING if panel else 0) | emu %}
<p:sp>
  {% if placeholder %}
  {{ common.names(id, placeholder) }}
  {% else %}
  <p:nvSpPr><p:cNvPr id="{{ id }}" name="Text {{ id }}"/><p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>
  {% endif %}
  <p:spPr>
    {{ common.rectangle(shape.box) if not placeholder or shape.box != placeholder.box }}
    {{ common.fill("bg2") if panel }}
  </p:spPr>
  <p:txBody>
    {% if panel or not placeholder %}
    <a:bodyPr wrap="square" lIns="{{ inset }}" tIns="{{ inset }}" rIns="{{ inset }}"
      bIns="{{ inset }}" anchor="{{ 'ctr' if panel else 't' }}"><a:normAutofit/></a:bodyPr>
    {% else %}
    <a:bodyPr/>
    {% endif %}
    <a:lstStyle>{{ common.levels() if not placeholder }}</a:lstStyle>
    {% for each in shape.texts %}
    {{ text.paragraph(each, (placeholder or layouts.BODY).size, equations) }}
    {% endfor %}
  </p:txBody>
</p:sp>
{% endmacro %}

{% macro table_row(row, grid, equations, colour="") %}
{% set across, down = layouts.CELL_ACROSS | emu, layouts.CELL_DOWN | emu %}
<a:tr h="{{ row.height | emu }}">
  {% for cell in row.cells %}
  <a:tc>
    <a:txBody>
      <a:bodyPr/>
      <a:p>
        <a:pPr algn="{{ 'r' if grid.numeric[loop.index0] else 'l' }}"/>
        {{ text.line(cell, grid.size, colour, equations) }}
      </a:p>
    </a:txBody>
    <a:tcPr marL="{{ across }}" marR="{{ across }}" marT="{{ down }}" marB="{{ down }}"
      anchor="ctr">{{ common.fill("accent1") if colour }}</a:tcPr>
  </a:tc>
  {% endfor %}
</a:tr>
{% endmacro %}

{% macro table_shape(id, shape, equations) %}
{% set grid = shape.grid %}
<p:graphicFrame>
  <p:nvGraphicFramePr>
    <p:cNvPr id="{{ id }}" name="Table {{ id }}" descr="{{ shape.description }}"/>
    <p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr>
    <p:nvPr/>
  </p:nvGraphicFramePr>
  <p:xfrm>{{ common.extent(shape.box) }}</p:xfrm>
  <a:graphic>
    <a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table">
      <a:tbl>
        <a:tblPr firstRow="{{ 1 if grid.header else 0 }}" bandRow="1">
          <a:tableStyleId>{8F3B6C12-4D7E-4A59-B0C3-61E2A9D5F784}</a:tableStyleId>
        </a:tblPr>
        <a:tblGrid>
          {% for width in grid.widths %}<a:gridCol w="{{ width | emu }}"/>{% endfor %}
        </a:tblGrid>
        {{ table_row(grid.header, grid, equations, "bg1") if grid.header }}
        {% for row in grid.rows %}{{ table_row(row, grid, equations) }}{% endfor %}
      </a:tbl>
    </a:graphicData>
  </a:graphic>
</p:graphicFrame>
{% endmacro %}

<p:sld {{ common.namespaces() }}
  xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">
  <p:cSld>
    {% call common.tree() %}
    {% for shape in slide.shapes %}
    {% set id = loop.index + 2 %}
    {% set draw = table_shape if shape | kind == "TableShape" else text_shape %}
    {% if shape | kind == "PictureShape" %}
    {{ common.picture(id, shape, embed(shape.pixels.content)) }}
    {% elif shape.runs | selectattr("equation") | list %}
    {# LibreOffice takes any choice that names the prefix a14, and then drops its equations. #}
    <mc:AlternateContent xmlns:equations="http://schemas.microsoft.com/office/drawing/2010/main">
      <mc:Choice xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main"
        Requires="equations">
        {{ draw(id, shape, true) }}
      </mc:Choice>
      <mc:Fallback>{{ draw(id, shape, false) }}</mc:Fallback>
    </mc:AlternateContent>
    {% else %}
    {{ draw(id, shape, false) }}
    {% endif %}
    {% endfor %}
    {% if layouts.NUMBER in slide.layout.placeholders %}
    <p:sp>
      {{ common.names(2, layouts.NUMBER) }}
      <p:spPr/>
      <p:txBody><a:bodyPr/>{{ common.slide_number(number) }}</p:txBody>
    </p:sp>
    {% endif %}
    {% endcall %}
  </p:cSld>
  <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sld>
