{% import "common.xml" as common %}

{# `size` and `colour` are left out where they are inherited. #}
{% macro style(size, colour, run=none, typeface="", tag="rPr") %}
<a:{{ tag }} lang="{{ document.imprint.language }}"
  {% if size %} sz="{{ size }}00"{% endif %}
  {% if run and run.bold %} b="1"{% endif %}
  {% if run and run.italic %} i="1"{% endif %}
  {% if run and run.script %} baseline="{{ 30000 if run.script == '^' else -25000 }}"{% endif %}>
  {{ common.fill(colour) if colour }}
  {% if typeface %}<a:latin typeface="{{ typeface }}"/>{% endif %}
  {% if run and run.link.lower().startswith(("http:", "https:", "mailto:")) %}
  <a:hlinkClick r:id="{{ link(run.link) }}"/>
  {% endif %}
</a:{{ tag }}>
{% endmacro %}

{% macro spelt(runs, size, colour) %}
{% for run in runs %}
{% for part in run.text.split("\n") %}
{% if not loop.first %}<a:br>{{ style(size, colour) }}</a:br>{% endif %}
{% if part %}
<a:r>{{ style(size, colour, run, "Courier New" if run.code else "") }}<a:t>{{ part }}</a:t></a:r>
{% endif %}
{% endfor %}
{% endfor %}
{% endmacro %}

{% macro line(runs, size=0, colour="", equations=false, display=false) %}
{% for equation, own in runs | by_equation %}
{% if equation and equations %}
{% set maths = equation | equation(style(size, colour, typeface="Cambria Math")) %}
<a14:m>
  {% if display %}
  <m:oMathPara xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math">
    {{ maths }}
  </m:oMathPara>
  {% else %}
  {{ maths }}
  {% endif %}
</a14:m>
{% else %}
{{ spelt(own, size, colour) }}
{% endif %}
{% endfor %}
{{ style(size, colour, tag="endParaRPr") }}
{% endmacro %}

{% macro paragraph(text, inherited_size, equations) %}
<a:p>
  <a:pPr
    {% if text.level %} lvl="{{ text.level }}"{% endif %}
    {% if text.level and not (text.bullet or text.number) %} indent="0"{% endif %}
    {% if text.align %} algn="{{ text.align }}"{% endif %}>
    {% if text.gap != 12 %}<a:spcBef><a:spcPts val="{{ text.gap * 100 }}"/></a:spcBef>{% endif %}
    {% if text.bullet and text.colour %}
    <a:buClr><a:schemeClr val="{{ text.colour }}"/></a:buClr>
    {% endif %}
    {% if text.number %}
    <a:buAutoNum type="arabicPeriod" startAt="{{ text.number }}"/>
    {% elif text.bullet %}
    <a:buChar char="{{ text.bullet }}"/>
    {% elif text.level %}
    <a:buNone/>
    {% endif %}
  </a:pPr>
  {% set size = text.size if text.size != inherited_size else 0 %}
  {{ line(text.runs, size, text.colour, equations, text.align == "ctr") }}
</a:p>
{% endmacro %}
