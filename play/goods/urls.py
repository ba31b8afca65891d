from django.urls import path

from play.goods.views import campaign, character, gear

app_name = "goods"
urlpatterns = [
    path("campaigns/<slug:id>/goods/", campaign.page, name="campaign"),
    path("campaigns/<slug:id>/goods/purses/", campaign.pay_purses, name="purses"),
    path("campaigns/<slug:id>/goods/incomes/", campaign.pay_incomes, name="incomes"),
    path("campaigns/<slug:id>/goods/give/", campaign.give, name="give"),
    path("campaigns/<slug:id>/goods/shop/", campaign.sell, name="sell"),
    path("campaigns/<slug:id>/goods/shop/<slug:listing>/", campaign.change_listing, name="listing"),
    path("campaigns/<slug:id>/goods/items/<slug:item>/", campaign.edit_item, name="edit"),
    path("campaigns/<slug:id>/starting-money/", gear.starting_money, name="starting_money"),
    path("characters/<slug:id>/gear/", gear.change_gear, name="gear"),
    path("characters/<slug:id>/goods/", character.page, name="character"),
    path("characters/<slug:id>/goods/pay/", character.pay, name="pay"),
    path("characters/<slug:id>/goods/salary/", character.set_salary, name="salary"),
    path("characters/<slug:id>/goods/buy/", character.buy, name="buy"),
    path("characters/<slug:id>/goods/items/", character.handle_item, name="item"),
    path("characters/<slug:id>/goods/offers/", character.offer, name="offer"),
    path("characters/<slug:id>/goods/offers/<slug:trade>/", character.decide, name="decide"),
    path("characters/<slug:id>/goods/offers/<slug:trade>/counter/", character.offer, name="counter"),
]
