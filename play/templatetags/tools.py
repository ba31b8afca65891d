from django import template

from play.tools import tools_of

register = template.Library()
register.simple_tag(tools_of)
