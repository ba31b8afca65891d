from django import template

from campaigns.experience import has_awards
from play.features import features_of
from play.tools import tools_for, tools_of

register = template.Library()
register.simple_tag(tools_of)
register.simple_tag(tools_for)
register.simple_tag(features_of)
register.simple_tag(has_awards)
