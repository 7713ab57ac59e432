{% import "common.xml" as common %}
{% set id = "{8F3B6C12-4D7E-4A59-B0C3-61E2A9D5F784}" %}
<a:tblStyleLst xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" def="{{ id }}">
  <a:tblStyle styleId="{{ id }}" styleName="Lesson table">
    <a:wholeTbl>
      <a:tcTxStyle><a:fontRef idx="minor"/><a:schemeClr val="dk1"/></a:tcTxStyle>
      <a:tcStyle>
        <a:tcBdr>
          {% for side in ("left", "right", "top", "bottom", "insideH", "insideV") %}
          <a:{{ side }}><a:ln w="12700">{{ common.fill("accent6") }}</a:ln></a:{{ side }}>
          {% endfor %}
        </a:tcBdr>
        <a:fill>{{ common.fill("lt1") }}</a:fill>
      </a:tcStyle>
    </a:wholeTbl>
    <a:band2H><a:tcStyle><a:fill>{{ common.fill("lt2") }}</a:fill></a:tcStyle></a:band2H>
    <a:firstRow>
      <a:tcTxStyle b="on"><a:fontRef idx="minor"/><a:schemeClr val="lt1"/></a:tcTxStyle>
      <a:tcStyle><a:fill>{{ common.fill("accent1") }}</a:fill></a:tcStyle>
    </a:firstRow>
  </a:tblStyle>
</a:tblStyleLst>
