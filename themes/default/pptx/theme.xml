{% import "common.xml" as common %}
{% set colours = tokens.colours %}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Lessonpress">
  <a:themeElements>
    <a:clrScheme name="Lessonpress">
      {% for name, token in [
        ("dk1", colours.ink), ("lt1", "#ffffff"), ("dk2", colours.muted), ("lt2", colours.tint),
        ("accent1", colours.accent), ("accent2", colours.right), ("accent3", colours.alert),
        ("accent4", colours.star), ("accent5", colours.focus), ("accent6", colours.rule),
        ("hlink", colours.accent), ("folHlink", colours.muted),
      ] %}
      <a:{{ name }}><a:srgbClr val="{{ token | colour }}"/></a:{{ name }}>
      {% endfor %}
    </a:clrScheme>
    {# Every school machine has Arial or its twin, and slides are filled by its widths. #}
    <a:fontScheme name="Lessonpress">
      {% for name in ("majorFont", "minorFont") %}
      <a:{{ name }}><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:{{ name }}>
      {% endfor %}
    </a:fontScheme>
    <a:fmtScheme name="Lessonpress">
      <a:fillStyleLst>{{ common.fill("phClr") * 3 }}</a:fillStyleLst>
      <a:lnStyleLst>
        {% for points in (1, 2, 3) %}
        <a:ln w="{{ points | emu }}">{{ common.fill("phClr") }}</a:ln>
        {% endfor %}
      </a:lnStyleLst>
      <a:effectStyleLst>
        {% for _ in range(3) %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}
      </a:effectStyleLst>
      <a:bgFillStyleLst>{{ common.fill("phClr") * 3 }}</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
