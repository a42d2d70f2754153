$('#calendar').fullCalendar({
  now: TODAY,
  header: { left: 'prev,next today', center: 'title', right: 'month,agendaWeek,listWeek' },
  eventLimit: 3,
  events: bookings,
  eventClick: (event) => showBooking(event.title),
});
