from django import template

from play.auctions import absences

register = template.Library()
register.simple_tag(absences.of_newcomer, name="absences_of")
