# Cajun Cards at an address that lasts, with HTTPS. In this folder:
#   echo CAJUN_DOMAIN=cards.example.org > .env
#   docker compose up --build --detach
# See docs/hosting.md.

# The volumes are named after this and not the folder, so a newer copy finds the same data.
name: cajun-cards

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: {driver: local} # which rotates its files

services:
  cards:
    <<: *service
    build: {context: .., dockerfile: deploy/Dockerfile, target: cards}
    init: true
    stop_grace_period: 25s # the server gives up on its database after 20
    environment:
      CAJUN_PUBLIC_URL: https://${CAJUN_DOMAIN:?put CAJUN_DOMAIN=your.domain in a file named .env}
      # Docker chooses Caddy's address. Publish no port here, or others would be believed too.
      CAJUN_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    volumes: ["data:/data"]

  proxy:
    <<: *service
    build: {context: .., dockerfile: deploy/Dockerfile, target: proxy}
    cap_add: [NET_BIND_SERVICE]
    depends_on: [cards]
    environment:
      CAJUN_DOMAIN: ${CAJUN_DOMAIN:?put CAJUN_DOMAIN=your.domain in a file named .env}
    # IPv4 alone, since Docker would show all IPv6 visitors as one address, with one share of limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes: ["certificates:/certificates"]

volumes:
  data:
  certificates:
