import hashlib
import secrets
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.db.models import Value
from django.db.models.functions import Lower
from django.utils.crypto import salted_hmac

from campaign.core.rows.keys import KEY_LENGTH, new_key
from campaign.core.rows.models import NAME_LENGTH

USERNAME_LENGTH = 60


class UserManager(BaseUserManager["User"]):
    def named(self, username: str | None) -> models.QuerySet[User]:
        # Ignores case, because phones capitalise the first letter of whatever is typed.
        return self.alias(lower=Lower("username")).filter(lower=Lower(Value(username)))

    def get_by_natural_key(self, username: str | None) -> User:
        return self.named(username).get()


class User(AbstractBaseUser):
    username = models.CharField(
        "account name",
        max_length=USERNAME_LENGTH,
        unique=True,
        validators=[
            UnicodeUsernameValidator(message="Use letters, digits and . - _ + @, with no spaces.")
        ],
    )

    USERNAME_FIELD = "username"
    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="user_unique_name")]

    def lock(self) -> None:
        """Lock the account's row until this transaction ends, so that its writes take turns."""
        User.objects.select_for_update(no_key=True).get(pk=self.pk)


class Token(models.Model):
    """An API token. Only the hash of its secret is stored."""

    id = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_key)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    campaign = models.ForeignKey("campaign.Campaign", models.CASCADE, null=True, related_name="+")
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def digest_of(secret: str) -> str:
        # The secret is 256 random bits, so a slow hash would add nothing.
        return hashlib.sha256(secret.encode()).hexdigest()

    def secret_from(self, seed: str) -> str:
        return f"tk_{salted_hmac('token', self.id, seed, algorithm='sha256').hexdigest()}"

    def mint(self, seed: str = "") -> str:
        """Make the token's secret and set its hash. The same `seed` gives the same secret."""
        secret = self.secret_from(seed or secrets.token_hex(32))
        self.digest = self.digest_of(secret)
        return secret
