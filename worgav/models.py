"""Django looks here for the app's models; each feature keeps its own."""

from campaign.core.features import feature_modules

feature_modules("models", app="worgav")
