"""Who a Champion is: the Guardian, its mascot and profession, and the record of its life."""
