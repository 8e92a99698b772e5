from django.shortcuts import get_object_or_404
from rest_framework.authentication import TokenAuthentication

from campaign.core.accounts.models import Token


class Bearer(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key):
        token = get_object_or_404(Token.objects.select_related("user"), digest=Token.digest_of(key))
        return token.user, token
