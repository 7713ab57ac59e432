{% import "common.xml" as common %}
{% import "text.xml" as text with context %}
<p:notes {{ common.namespaces() }}>
  <p:cSld>
    {% call common.tree() %}
    <p:sp>{{ common.names(2, layouts.NOTES_SLIDE) }}<p:spPr/></p:sp>
    <p:sp>
      {{ common.names(3, layouts.NOTES) }}
      <p:spPr/>
      <p:txBody>
        <a:bodyPr/>
        {% for runs in slide.notes %}<a:p>{{ text.line(runs) }}</a:p>{% endfor %}
      </p:txBody>
    </p:sp>
    {% endcall %}
  </p:cSld>
  <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:notes>
