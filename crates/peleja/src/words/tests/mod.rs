mod advice;
mod catalogues;
mod sentences;
mod tooltips;
