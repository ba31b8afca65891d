from django import template

from printing.shelved import aids_of

register = template.Library()
register.simple_tag(aids_of)
