mod catalogues;
mod sentences;
mod tooltips;
